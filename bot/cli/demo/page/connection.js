// Requests to the demo. One that is dropped is sent again until it is answered.

import { byId } from "./dom.js";

const RETRY_MS = 500;
const SILENT_MS = 15000;
const LOST = "The demo does not answer. Trying again… If you have ended it, run “dni demo” and open its new address.";

// The key is the address's fragment, so a restarted demo's address on the same port loads no page by itself.
const key = location.hash.slice(1);
addEventListener("hashchange", () => location.reload());

export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
export const address = (name, query) => `/api/${name}?${new URLSearchParams({ key, ...query })}`;

function warn(text) {
  Object.assign(byId("connection"), { textContent: text, hidden: !text });
}

export async function request(name, query, body) {
  const how = body ? { method: "POST", body: JSON.stringify(body) } : {};
  for (let failures = 0; ; failures++) {
    try {
      const response = await fetch(address(name, query), { ...how, signal: AbortSignal.timeout(SILENT_MS) });
      if (response.ok) {
        const answer = await response.json();
        warn("");
        return answer;
      }
      if (response.status === 403) warn(await response.text());
      else if (body && response.status <= 500) return { mistake: await response.text() };
      else warn(LOST);
    } catch {
      if (failures) warn(LOST);
    }
    await pause(RETRY_MS);
  }
}
