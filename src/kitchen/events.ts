type Happening =
  | 'breadTaken'
  | 'sliceBinned'
  | 'sliceSeated'
  | 'dialTurned'
  | 'leverDown'
  | 'leverUp'
  | 'popped'
  | 'landed'
  | 'sliceTurned'
  | 'doorOpened'
  | 'doorShut'
  | 'traySlid'
  | 'traySet'
  | 'topped'
  | 'dipped'
  | 'drawerSlid'
  | 'cutleryTaken'
  | 'panMoved'
  | 'butterAdded'
  | 'butterBrowned'
  | 'foodIn'
  | 'flipped'
  | 'basted'
  | 'salted'
  | 'fatSpits'
  | 'flared'
  | 'wokBreathed'
  | 'boiledOver'
  | 'ignited'
  | 'wrongPan'
  | 'alarm'
  | 'served';

/** Things that happen once, for sound, captions and effects. They are not part of the state. */
export type KitchenEvent =
  | { readonly kind: Happening }
  | { readonly kind: 'refused'; readonly reason: string };
