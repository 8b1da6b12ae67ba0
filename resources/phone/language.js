// The page's own words in its reader's language. All others come from the laptop, worded already.

const DEADLINE_MS = 1500;

/** @type {{language: string, names: Record<string, string>, messages: Record<string, string>}} */
let spoken = { language: "en", names: {}, messages: {} };

/**
 * Goes with every request: any language that was picked, then the browser's. The pick stands in
 * the address, so that it outlasts a reload and leaves nothing in the browser's storage.
 */
export const ACCEPTED = [
  location.search.slice(1).replace(/[^a-z]/g, ""),
  ...navigator.languages.slice(0, 8),
  new Intl.DateTimeFormat(undefined, { hour: "numeric" }).resolvedOptions().hour12 ? "x-h12" : "",
]
  .filter(Boolean)
  .join(",");

/** If the laptop is slow to answer, the page starts in English: Stop must not wait for it. */
export async function loadMessages() {
  const asked = fetch("/messages", { headers: { "Accept-Language": ACCEPTED } })
    .then((response) => response.json())
    .then((answer) => {
      if (answer.messages) spoken = answer;
      document.documentElement.lang = spoken.language;
      document.title = tr("Join");
    })
    .catch(() => {});
  await Promise.race([asked, new Promise((resolve) => setTimeout(resolve, DEADLINE_MS))]);
}

/**
 * @param {string} message A literal, so that the laptop finds it in this module's text.
 * @param {Record<string, string | number>} [values]
 */
export function tr(message, values = {}) {
  const worded = spoken.messages[message] ?? message;
  return worded.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

export function languages() {
  return { now: spoken.language, names: Object.entries(spoken.names) };
}

/**
 * The seat, and whatever has been typed on the card, outlast the reload. A phone that is out of
 * reach stays as it is, since the browser would show its own error in the page's place.
 * @param {string} language
 * @param {() => boolean} stillMay
 */
export async function switchTo(language, stillMay) {
  const answer = await fetch("/messages").catch(() => null);
  if (!answer?.ok || !stillMay()) return;
  history.replaceState(history.state, "", `/?${language}`);
  location.reload();
}
