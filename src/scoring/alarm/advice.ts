/** By what smoked most. */
export const ADVICE = {
  food: 'The {noun} stayed in the heat and smoked. Stop at the first grey wisp.',
  butter: 'Butter was left to burn, and smoked. Take the heat away once it is brown.',
  oil: 'The oil got too hot, and smoked. Turn it down once it shimmers.',
  scorching: 'The pan was so hot that the food smoked. Use a lower dial.',
  flare: 'The fat caught, and smoked. Move the food away when it spits.',
  fire: 'A fire was left to smoke. Smother it with the lid at once.',
};
