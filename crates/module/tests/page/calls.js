// Makes every call once, and sums up the answers for tests/tests/module.rs.

const PUZZLE = "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.";

export async function makeCalls(whole, classic) {
  const killer = await whole.generate({ kind: "killer", level: "easy", seed: 1 });
  return {
    classic: (await classic.solve(PUZZLE)).solution,
    solve: (await whole.solve(PUZZLE)).solution,
    count: (await whole.count(PUZZLE)).count,
    check: (await whole.check(PUZZLE.replace("4.2", "4.3"))).repairs[0].puzzle === PUZZLE,
    rate: (await whole.rate(PUZZLE)).er,
    hint: (await whole.hint(PUZZLE)).technique,
    explain: (await whole.explain(PUZZLE)).length,
    generate: (await whole.solve(killer)).solution === killer.solution && killer.puzzle.cages.length > 0,
    read: (await whole.read(`${PUZZLE}\n${PUZZLE.replace("4", ".")}`)).length,
    error: await whole.solve("").catch((error) => error instanceof whole.NinefoldError && error.code),
  };
}

/** Shows the page's answers and the worker's in the page, or what went wrong. */
export async function show(inPage, worker) {
  const inWorker = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(message);
  });
  const answers = await Promise.all([inPage, inWorker]).catch(String);
  document.querySelector("output").textContent = JSON.stringify(answers);
}
