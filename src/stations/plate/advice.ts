export const ADVICE = { apart: 'Carry the {top} onto the {base} before you ring the bell.' };
