/** Apart from the cooks themselves, which a page downloads only when one is asked for. */
export const BOT_STYLES = ['careful', 'novice', 'careless'] as const;
export type BotStyle = (typeof BOT_STYLES)[number];
