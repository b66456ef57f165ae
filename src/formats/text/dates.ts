// Calendar arithmetic on dates such as 2030-01-31. The rules have no clock, and so no Date.

function partsOf(isoDate: string): [year: number, month: number, day: number] {
  return isoDate.split('-').map(Number) as [number, number, number];
}

/** Years are counted from March, which puts the leap day last. */
function daysTo(year: number, month: number, day: number): number {
  const years = month > 2 ? year : year - 1;
  const monthsFromMarch = (month + 9) % 12;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  // Every five months from March on hold 153 days.
  return 365 * years + leapDays + Math.floor((153 * monthsFromMarch + 2) / 5) + day;
}

/** Days from a fixed one. */
export function dayCount(isoDate: string): number {
  return daysTo(...partsOf(isoDate));
}

export function isRealDate(text: string): boolean {
  if (!/^\d{4}-(0[1-9]|1[0-2])-\d\d$/.test(text)) return false;
  const [year, month, day] = partsOf(text);
  return day >= 1 && daysTo(year, month, day) < daysTo(year, month + 1, 1);
}
