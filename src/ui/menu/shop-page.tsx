import type { JSX } from 'preact';

import { gearName } from '../../game/gear.ts';
import { TIPS, type Ware, WARES } from '../../content/shop.ts';
import { gearInUse } from '../../career/kit.ts';
import { tipsLeft } from '../../career/tips.ts';
import type { Props } from '../model.ts';
import { pounds } from '../wording.ts';
import { WareDrawing } from './ware-drawings.tsx';

/** One button throughout, so that it keeps the focus from buying to using. */
function WareCard({ model, intents: { saving }, ware }: Props & { ware: Ware }): JSX.Element {
  const { id, price, blurb } = ware;
  const name = gearName(id);
  const owned = model.career.value.bought.includes(id);
  const inUse = gearInUse(model.save.value).includes(id);
  const short = owned ? 0 : price - tipsLeft(model.career.value);
  const forSale = short > 0 ? `${pounds(short)} short` : 'Buy';
  const yours = inUse ? 'Put away' : 'Use';
  const standing = inUse ? 'In use' : 'Yours';
  const offer = owned ? yours : forSale;
  return (
    <li data-owned={owned}>
      <div class="shelf">
        <WareDrawing id={id} />
        <b class="tag">{owned ? standing : pounds(price)}</b>
      </div>
      <h2>{name}</h2>
      <p>{blurb}</p>
      <button
        type="button"
        class={owned || short > 0 ? undefined : 'main'}
        disabled={short > 0}
        aria-label={`${offer}: ${name}`}
        onClick={() => (owned ? saving.useGear(id, !inUse) : saving.buy(id))}
      >
        {offer}
      </button>
    </li>
  );
}

export function ShopPage(props: Props): JSX.Element {
  const tips = Object.entries(TIPS).filter(([, tip]) => tip > 0);
  return (
    <>
      <p class="lead">Gear changes the heat and the blade. It never changes the judge.</p>
      <ul>
        {WARES.map((ware) => (
          <WareCard key={ware.id} {...props} ware={ware} />
        ))}
      </ul>
      <p class="small-print">
        Each order tips once, for its best plate:{' '}
        {tips.map(([grade, tip]) => `${grade} ${pounds(tip)}`).join(', ')}. What is in use comes
        with you from the next calendar day that you start, unless that day supplies its own.
      </p>
    </>
  );
}
