export const CONDITIONS = {
  'crust.cracked': [
    'a dish has cracked',
    ({ served }) => served.kitchen.items.some(({ history }) => 'crackTick' in history),
  ],
};
