import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { WaitingRoom } from './wakeups.ts';

function roomOf(count, hasRoom = () => true) {
  const room = new WaitingRoom();
  for (const id of range(count)) room.enter(id, `poll ${id}`, hasRoom(id));
  return room;
}

test('an offer wakes a few dozen of the hosts with room, those that have waited longest', () => {
  const room = roomOf(1000, (id) => id % 2 === 1);
  const { polls, enough } = room.takeWoken({ hostIds: new Set(), offers: 1 });
  expect(polls).toEqual(range(33).map((i) => `poll ${2 * i + 1}`));
  expect([enough, room.size]).toEqual([true, 1000 - 33]);
});

test('too few hosts for the offers is said, so that other processes can wake theirs', () => {
  const woken = roomOf(2).takeWoken({ hostIds: new Set([1]), offers: 5 });
  expect(woken).toEqual({ polls: ['poll 1', 'poll 0'], enough: false });
});

test('a busy host wakes for its own news alone, and only its newest poll does', () => {
  const room = roomOf(3);
  room.enter(1, 'newer', false);
  expect(room.takeWoken({ hostIds: new Set(), offers: 9 }).polls).toEqual(['poll 0', 'poll 2']);
  expect(room.takeWoken({ hostIds: new Set([1, 7]), offers: 0 }).polls).toEqual(['newer']);
  expect(room.takeAll()).toEqual([]);
});
