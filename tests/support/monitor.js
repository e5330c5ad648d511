// What a program that watches the server sees.
import assert from "node:assert/strict";

export const METRICS_TOKEN = "a-token-for-the-metrics";
export const WITH_METRICS = `metrics { token = "${METRICS_TOKEN}" }`;

export async function get(server, page, headers = {}) {
  const answer = await fetch(server.url + page, { headers });
  return [answer.status, await answer.text()];
}

/** Each series by its name and labels. Every one must have been described. */
export async function metricsOf(server) {
  const [status, text] = await get(server, "metrics", { Authorization: `Bearer ${METRICS_TOKEN}` });
  assert.equal(status, 200);
  const series = {};
  let family;
  for (const line of text.slice(0, -1).split("\n")) {
    family = line.match(/^# TYPE (\w+) (counter|gauge|histogram)$/)?.[1] ?? family;
    if (line.startsWith("#")) continue;
    assert.match(line, new RegExp(`^${family}(_bucket|_sum|_count)?(\\{\\w+="[^"]+"\\})? [\\d.e+-]+$`));
    series[line.split(" ")[0]] = Number(line.split(" ")[1]);
  }
  return series;
}
