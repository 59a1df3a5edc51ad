// Discord's timestamps, in the client's language. Relative ones count down by the simulated clock.

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

function relative(seconds, locale) {
  const [unit, length] = UNITS.find(([, length]) => Math.round(Math.abs(seconds)) > 2 * length) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / length), unit);
}

export function showTimes(now, locale) {
  for (const time of document.querySelectorAll("time")) {
    const { at, style } = time.dataset;
    const text = style === "R" ? relative(at - now, locale) : new Date(at * 1000).toLocaleString(locale, STYLES[style]);
    if (time.textContent !== text) time.textContent = text;
  }
}
