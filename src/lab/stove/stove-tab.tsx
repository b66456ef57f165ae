import type { JSX } from 'preact';

import { sourceIds, sourceProfile } from '../../sim/sources/profiles.ts';
import type { Place } from '../../sim/sources/environment.ts';
import { messageOf } from '../../formats/text/input-error.ts';
import { kept } from '../keeping/kept.ts';
import type { LiveTuning } from '../tuning/live-tuning.ts';
import { Choice, Complaint, Slider, TextBox, Toggle } from '../widgets/controls.tsx';
import { StoveCharts } from './stove-charts.tsx';
import { type KnobTurn, parseProgramme } from './stove-run.ts';

const FIRST_PROGRAMME = '2:10 25:3 45:7 65:0';
const FIRST_SECONDS = 90;
const LONGEST_SECONDS = 600;
const HIGHEST_METRES = 5000;
const MOST_FAT = 2;

function tryProgramme(text: string): { programme?: KnobTurn[]; error: string } {
  try {
    return { programme: parseProgramme(text), error: '' };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

export function StoveTab({ tuning: live }: { tuning: LiveTuning }): JSX.Element {
  const tuning = live.current.value;
  const places: Readonly<Record<string, Place>> = tuning.places;
  const ids = sourceIds(tuning);
  const gear = kept('stove.gear', ids[0]!, ids);
  const rival = kept<string | null>('stove.rival', null, ids);
  const placeId = kept('stove.placeId', Object.keys(places)[0]!, Object.keys(places));
  const listed = places[placeId.value]!;
  const outdoors = kept('stove.outdoors', !listed.indoors);
  const wind = kept('stove.wind', listed.wind);
  const altitude = kept('stove.altitude', listed.altitudeMetres);
  const sheltered = kept('stove.sheltered', false);
  const ferrous = kept('stove.ferrous', true);
  const fatLoad = kept('stove.fatLoad', 0);
  const turns = kept('stove.turns', FIRST_PROGRAMME);
  const seconds = kept('stove.seconds', FIRST_SECONDS);
  const { programme, error } = tryProgramme(turns.value);
  const nameOf = (id: string | null): string => (id ? sourceProfile(tuning, id).name : 'nothing');

  function takeWeather(id: string): void {
    outdoors.value = !places[id]!.indoors;
    wind.value = places[id]!.wind;
    altitude.value = places[id]!.altitudeMetres;
  }

  const conditions = {
    place: {
      ...listed,
      indoors: !outdoors.value,
      wind: wind.value,
      altitudeMetres: altitude.value,
    },
    weather: tuning.weather,
    sheltered: sheltered.value,
    ferrous: ferrous.value,
    fatLoad: fatLoad.value,
  };
  const chosen = rival.value ? [gear.value, rival.value] : [gear.value];
  const profiles = chosen.map((id) => sourceProfile(tuning, id));

  return (
    <>
      <div class="control-row">
        <Choice label="Gear" value={gear} options={ids} nameOf={nameOf} />
        <Choice label="Against" value={rival} options={[null, ...ids]} nameOf={nameOf} />
        <Toggle label="Ferrous pan" value={ferrous} />
        <Slider label="Fat" value={fatLoad} max={MOST_FAT} step={0.05} />
      </div>
      <div class="control-row">
        <Choice
          label="Place"
          value={placeId}
          options={Object.keys(places)}
          nameOf={(id) => places[id]!.name}
          onChoose={takeWeather}
        />
        <Slider label="Altitude, m" value={altitude} max={HIGHEST_METRES} step={50} />
        <Toggle label="Outdoors" value={outdoors} />
        {outdoors.value && <Slider label="Wind" value={wind} max={1} step={0.05} />}
        {outdoors.value && <Toggle label="Sheltered" value={sheltered} />}
      </div>
      <div class="control-row">
        <TextBox label="Turns (seconds:knob)" value={turns} />
        <Slider label="Seconds" value={seconds} max={LONGEST_SECONDS} step={10} />
      </div>
      <Complaint message={error} />
      {programme && (
        <StoveCharts {...{ profiles, conditions, programme }} seconds={seconds.value} />
      )}
    </>
  );
}
