// src/report/comment-figures.ts
function dollars(amount) {
  if (amount === null) return "unknown";
  if (amount === 0) return "$0";
  if (amount < 0.01) return `$${Number(amount.toPrecision(2)).toFixed(8).replace(/0+$/, "")}`;
  return `$${amount.toFixed(amount < 1 ? 3 : 2)}`;
}
var compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
var tokens = (count) => compact.format(count).replace("K", "k");
var seconds = (ms) => `${Number((ms / 1e3).toFixed(ms < 1e4 ? 1 : 0))} s`;
function difference(now, before) {
  return now === null || before === null || before === void 0 ? null : Number((now - before).toFixed(8));
}
function change(amount, format) {
  if (amount === null || format(Math.abs(amount)) === format(0)) return void 0;
  return `${amount > 0 ? "+" : "\u2212"}${format(Math.abs(amount))}`;
}
var COLUMNS = [
  ["Hits", ({ hits }) => hits, String],
  ["Misses", ({ misses }) => misses, String],
  ["Healed", ({ healed }) => healed, String],
  ["Stale", ({ stale }) => stale, String],
  ["Model calls", ({ model_calls }) => model_calls, String],
  ["Tokens", ({ tokens_in, tokens_out }) => tokens_in + tokens_out, tokens],
  ["Estimated spend", ({ cost_usd }) => cost_usd, dollars],
  ["Time", ({ duration_ms }) => duration_ms, seconds]
];
function figuresTable(totals, baseline) {
  const cells = COLUMNS.map(([, read, format]) => {
    const now = read(totals);
    if (now === null) return "unknown";
    const changed = change(difference(now, baseline && read(baseline)), format);
    return changed ? `${format(now)} (${changed})` : format(now);
  });
  const rows = [COLUMNS.map(([title]) => title), COLUMNS.map(() => "---"), cells];
  return rows.map((row) => `| ${row.join(" | ")} |`).join("\n");
}

// src/report/figures.ts
var MARKS = { passed: "\u2713", failed: "\u2717", error: "!", timeout: "!" };
var moment = (iso) => `${iso.slice(0, 16).replace("T", " ")} UTC`;
function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}
function duration(ms) {
  const seconds2 = Math.round(ms / 1e3);
  return seconds2 < 60 ? `${(ms / 1e3).toFixed(1)} s` : `${Math.floor(seconds2 / 60)} min ${seconds2 % 60} s`;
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

export {
  dollars,
  difference,
  change,
  figuresTable,
  MARKS,
  moment,
  counted,
  duration,
  tallyOf
};
