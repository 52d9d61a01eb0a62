// src/report/figures.ts
var MARKS = { passed: "\u2713", failed: "\u2717", error: "!", timeout: "!" };
var moment = (iso) => `${iso.slice(0, 16).replace("T", " ")} UTC`;
function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}
function duration(ms) {
  const seconds = Math.round(ms / 1e3);
  return seconds < 60 ? `${(ms / 1e3).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
function tallyOf({ failed, passed, flaky, skipped }, problem) {
  const counts = [
    problem && "could not finish",
    failed > 0 && `${failed} failed`,
    (!problem || passed > 0) && `${passed} passed`,
    flaky > 0 && `${flaky} flaky`,
    skipped.length > 0 && `${skipped.length} skipped`
  ];
  return counts.filter(Boolean).join(", ");
}
function dollars(amount) {
  if (amount === null) return "unknown";
  if (amount === 0) return "$0";
  if (amount < 0.01) return `$${Number(amount.toPrecision(2)).toFixed(8).replace(/0+$/, "")}`;
  return `$${amount.toFixed(amount < 1 ? 3 : 2)}`;
}

export {
  MARKS,
  moment,
  counted,
  duration,
  tallyOf,
  dollars
};
