// The report's data, and the counts that the filters leave.

async function readBlock(id) {
  const block = byId(id);
  if (block.type === "application/json") return JSON.parse(block.textContent);
  const bytes = Uint8Array.fromBase64?.(block.textContent) ?? bytesOf(atob(block.textContent));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

function bytesOf(binary) {
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

const summary = await readBlock("summary");
for (const look of summary.emotions) looks.set(look.id, look);
const kinds = summary.kinds.map(([emotion, topic, quote]) => ({ emotion, topic, quote }));
const { causeKinds, scores, by, offensive, gold } = summary;
const nReviews = summary.sizes.length;
// Review `r` has the causes from firstCause[r] up to firstCause[r + 1].
const firstCause = new Uint32Array(nReviews + 1);
summary.sizes.forEach((size, review) => (firstCause[review + 1] = firstCause[review] + size));

const index = await readBlock("index");
const sample = index.sample && new Set(index.sample);
const texts = new Map();
const parts = [];
const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve();
});

function loadPart(part) {
  const load = async () => {
    if (part > 0) await parsed;
    for (const entry of await readBlock(`texts-${part}`)) texts.set(entry[0], entry);
  };
  return (parts[part] ??= load());
}

/** Make sure that `texts` has these reviews, which are in rising order. */
async function loadTexts(reviews) {
  let part = 0;
  for (const review of reviews) {
    if (texts.has(review)) continue;
    while (index.starts[part + 1] <= review) part++;
    await loadPart(part);
  }
}

// The first three narrow every count. The rest narrow the list of reviews.
const filter = { score: 0, group: null, offensive: null, emotion: null, topic: null, error: null };

const scoresEnough = (cause) => scores[cause] < 0 || scores[cause] >= filter.score;
const flagFits = (review) => filter.offensive === null || offensive[review] === filter.offensive;
const groupFits = (review) => filter.group === null || by.ofReview[review] === filter.group;
const inScope = (review) => flagFits(review) && groupFits(review);

function isChosen(cause) {
  const { emotion, topic } = kinds[causeKinds[cause]];
  return (
    scoresEnough(cause) &&
    (filter.emotion ?? emotion) === emotion &&
    (filter.topic ?? topic) === topic
  );
}

/** The totals, and for each emotion its count and its topics, the largest first. */
function tally() {
  const counts = new Uint32Array(kinds.length);
  const totals = { reviews: 0, withCause: 0, causes: 0 };
  for (let review = 0; review < nReviews; review++) {
    if (!inScope(review)) continue;
    const before = totals.causes;
    for (let cause = firstCause[review]; cause < firstCause[review + 1]; cause++) {
      if (!scoresEnough(cause)) continue;
      counts[causeKinds[cause]]++;
      totals.causes++;
    }
    totals.reviews++;
    if (totals.causes > before) totals.withCause++;
  }
  const emotions = new Map(
    [...looks.keys()].map((id) => [id, { id, count: 0, topics: new Map() }]),
  );
  kinds.forEach(({ emotion, topic, quote }, kind) => {
    const count = counts[kind];
    if (!count) return;
    const entry = emotions.get(emotion);
    if (!entry.topics.has(topic)) entry.topics.set(topic, { topic, count: 0, quotes: [] });
    entry.count += count;
    entry.topics.get(topic).count += count;
    if (quote) entry.topics.get(topic).quotes.push({ quote, count });
  });
  for (const entry of emotions.values()) entry.topics = largestFirst(entry.topics.values());
  return { ...totals, emotions: [...emotions.values()] };
}

const largestFirst = (entries) => [...entries].sort((a, b) => b.count - a.count);

/** For each value of the compared column, its reviews, and how many have a cause of each key. */
function tallyGroups(keyOfKind) {
  const groups = by.names.map(() => ({ reviews: 0, counts: new Map() }));
  const keys = kinds.map(keyOfKind);
  const lastSeen = new Map();
  for (let review = 0; review < nReviews; review++) {
    if (!flagFits(review)) continue;
    const group = groups[by.ofReview[review]];
    group.reviews++;
    for (let cause = firstCause[review]; cause < firstCause[review + 1]; cause++) {
      const key = keys[causeKinds[cause]];
      if (key === null || !scoresEnough(cause) || lastSeen.get(key) === review) continue;
      lastSeen.set(key, review);
      group.counts.set(key, (group.counts.get(key) ?? 0) + 1);
    }
  }
  return groups;
}

/** The numbers of the reviews that the filters leave, before any search. */
function chosenReviews() {
  if (filter.error !== null) {
    const fits = ([review, kind, emotions]) =>
      kind === filter.error &&
      inScope(review) &&
      (!filter.emotion || emotions.includes(filter.emotion));
    return [...new Set(gold.errors.filter(fits).map(([review]) => review))];
  }
  const needsCause = filter.emotion !== null || filter.topic !== null || filter.score > 0;
  const chosen = [];
  for (let review = 0; review < nReviews; review++) {
    if (!inScope(review)) continue;
    let found = !needsCause;
    for (let cause = firstCause[review]; !found && cause < firstCause[review + 1]; cause++) {
      found = isChosen(cause);
    }
    if (found) chosen.push(review);
  }
  return chosen;
}

/** A pattern for each word of a query, blind to spelling variants, diacritics and stretching. */
function searchPatterns(query) {
  const plain = new Map();
  for (const [letter, variants] of Object.entries(summary.variants)) {
    for (const variant of variants) plain.set(variant, letter);
  }
  const silent = "\\p{M}\\p{Cf}ـ";
  const words = query
    .normalize("NFKC")
    .replace(new RegExp(`[${silent}]`, "gu"), "")
    .split(/\s+/);
  return words.filter(Boolean).map((word) => {
    const letters = Array.from(word, (letter) => plain.get(letter) ?? letter);
    const stretches = (letter) => /\p{Script=Arabic}/u.test(letter);
    const parts = letters.map((letter, at) => {
      if (stretches(letter) && letter === letters[at - 1]) return "";
      const same = `\\u{${letter.codePointAt(0).toString(16)}}${summary.variants[letter] ?? ""}`;
      return `[${same}][${stretches(letter) ? same : ""}${silent}]{0,30}`;
    });
    return new RegExp(parts.join(""), "iu");
  });
}
