export interface Prompt {
  readonly text: string;
  /** The thing in the scene that it stands beside. */
  readonly hotspot: string;
  /** The action's id, or 'dial', 'angle', 'tool', 'slide', 'cutlery' or 'wait', if not that thing's own. */
  readonly does?: string;
  /** Whether that is to be done when the words say, and not now. */
  readonly later?: boolean;
}

export const RING_THE_BELL: Prompt = { text: 'Happy with it? Ring the bell', hotspot: 'bell' };
