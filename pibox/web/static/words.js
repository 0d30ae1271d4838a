// Numbers and names as the pages write them.

export const LEVELS = { buzzer: "Buzzer", referee: "Referee" };

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const seconds = (us, digits = 3) => `${(us / 1e6).toFixed(digits)} s`;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function span(us) {
  if (us < 1000) return `${us} µs`;
  return us < 1e6 ? `${(us / 1000).toFixed(3)} ms` : seconds(us);
}
