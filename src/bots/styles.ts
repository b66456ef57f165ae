/**
 * Apart from the cooks themselves, which a page downloads only when one is asked for. `plodding` is the
 * careful cook, held to one of a morning's tickets at a time.
 */
export const BOT_STYLES = ['careful', 'novice', 'careless', 'plodding'] as const;
export type BotStyle = (typeof BOT_STYLES)[number];
