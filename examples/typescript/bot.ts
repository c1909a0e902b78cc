// Plays one game over HTTP. It tries every legal move with /v1/expand, and makes the one that leaves the best state.
//
//   npm install && npm run build
//   node dist/bot.js [URL [SEED [RECORD]]]
//
// RECORD is a file to write the game to, as a body for /v1/replay or `referee replay`.

import { writeFile } from "node:fs/promises";
import type { components, paths } from "./api.js";

type Schemas = components["schemas"];
type State = Schemas["State"];
type Move = Schemas["Move"];
type Cities = Schemas["Board"]["cities"];

type Route = "/v1/games" | "/v1/moves" | "/v1/expand";
type Body<R extends Route> = NonNullable<paths[R]["post"]["requestBody"]>["content"]["application/json"];
type Reply<R extends Route> = paths[R]["post"]["responses"][200]["content"]["application/json"];

// The most moves that one request to /v1/expand may hold.
const MOST_MOVES = 1024;

const [url = "http://127.0.0.1:8000", seed, record] = process.argv.slice(2);

async function call(route: string, init?: RequestInit): Promise<unknown> {
  const response = await fetch(url.replace(/\/$/, "") + route, init).catch(() => {
    throw new Error(`No referee answers at ${url}. Start one with \`referee serve\`.`);
  });
  if (!response.ok) {
    const isProblem = response.headers.get("Content-Type")?.startsWith("application/problem+json");
    const detail = isProblem ? ((await response.json()) as Schemas["Problem"]).detail : response.statusText;
    throw new Error(`${route} answered ${response.status}: ${detail}`);
  }
  return response.json();
}

async function post<R extends Route>(route: R, body: Body<R>): Promise<Reply<R>> {
  const headers = { "Content-Type": "application/json" };
  return (await call(route, { method: "POST", headers, body: JSON.stringify(body) })) as Reply<R>;
}

/** How many drives lead from a city to each of the others. */
function drivesFrom(origin: string, cities: Cities): Map<string, number> {
  const drives = new Map([[origin, 0]]);
  for (const [city, count] of drives) {
    for (const neighbor of cities[city]?.neighbors ?? []) {
      if (!drives.has(neighbor)) drives.set(neighbor, count + 1);
    }
  }
  return drives;
}

/** How good a state looks. This is the place to make the bot cleverer. */
function score(state: State, cities: Cities): number {
  if (state.result) return state.result === "won" ? 1e6 : -1e6;
  const active = Object.entries(state.diseases).flatMap(([color, status]) => (status === "active" ? [color] : []));
  const stacks = Object.entries(state.cubes).flatMap(([city, counts]) =>
    Object.values(counts).map((count) => ({ city, danger: count * (count + 1) })),
  );
  let points = -100 * active.length - 15 * state.outbreaks + 3 * state.stations.length;
  for (const stack of stacks) points -= stack.danger;

  for (const player of state.players) {
    const sets = active.map((color) => player.hand.filter((card) => cities[card]?.color === color).length);
    points += sets.reduce((sum, size) => sum + size * size, player.hand.length);

    // One move is too short a sight to reach anything, so being near work earns points too.
    const drives = drivesFrom(player.city, cities);
    const nearness = (city: string) => 1 / (1 + (drives.get(city) ?? Infinity));
    const canCure = Math.max(...sets) >= (player.role === "scientist" ? 4 : 5);
    points += Math.max(0, ...stacks.map((stack) => 0.4 * stack.danger * nearness(stack.city)));
    if (canCure) points += 40 * Math.max(...state.stations.map(nearness));
  }
  return points;
}

async function choose(state: State, moves: Move[], cities: Cities, number: number): Promise<Move> {
  let best = moves[0];
  if (!best) throw new Error("The referee listed no legal move.");
  if (moves.length === 1) return best;

  // On the real seed, the referee would show the very cards to come. Any other seed gives one possible future.
  const imagined = { ...state, seed: `imagined-${number}` };
  let bestPoints = -Infinity;
  for (let start = 0; start < moves.length; start += MOST_MOVES) {
    const tried = moves.slice(start, start + MOST_MOVES);
    const { results } = await post("/v1/expand", { state: imagined, moves: tried, advance: "step" });
    for (const [index, move] of tried.entries()) {
      const { outcome, problem } = results[index] ?? {};
      if (!outcome) throw new Error(`A listed move was refused: ${problem?.detail}`);
      const points = score(outcome.state, cities);
      if (points > bestPoints) [best, bestPoints] = [move, points];
    }
  }
  return best;
}

async function play(): Promise<void> {
  const { cities } = (await call("/v1/board")) as Schemas["Board"];
  let outcome = await post("/v1/games", { players: 4, rules: { epidemics: 4 }, seed, legal_moves: true });
  const start = outcome.state;
  const applied: Move[] = [];
  while (!outcome.state.result) {
    const move = await choose(outcome.state, outcome.legal_moves ?? [], cities, applied.length);
    // "turn" takes the steps between turns at once, so this bot plays its event cards among the actions.
    outcome = await post("/v1/moves", { state: outcome.state, move, advance: "turn", legal_moves: true });
    applied.push(...outcome.applied);
    for (const event of outcome.events) console.log(event.text);
  }
  console.log(`Result: ${outcome.state.result} on turn ${outcome.state.turn.number}, seed ${start.seed}`);
  if (record) await writeFile(record, JSON.stringify({ state: start, moves: applied }));
}

play().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
