// The output depends on every draw, on the parents and on a data file, and on no clock.
export default async function run({ turns, withFiles = true }, task) {
  const salt = (await task.file('salt.txt')).reduce((sum, byte) => sum + byte, 0);
  const first = Object.values(task.parents).reduce((sum, parent) => sum ^ parent.mixed, salt);
  const state = task.restored ?? { turn: 0, mixed: first, tallies: new Uint32Array(4) };
  console.log(`from turn ${state.turn}`);
  if (withFiles && !task.restored) await task.saveFile('first.txt', `${task.random()}\n`);
  while (state.turn < turns) {
    const draw = Math.floor(task.random() * 2 ** 31);
    let mixed = state.mixed ^ draw;
    for (let i = 0; i < 1_000_000; i++) mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
    state.mixed = mixed;
    state.tallies[draw % 4]++;
    state.turn++;
    await task.checkpoint(state, state.turn / turns);
  }
  if (withFiles) await task.saveFile('last.txt', `${state.mixed}\n`);
  return { mixed: state.mixed, tallies: [...state.tallies] };
}
