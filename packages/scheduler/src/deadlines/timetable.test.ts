import { expect, test } from 'vitest';
import { Stage, speeds, units } from '../policies/testing/stage.ts';

function staged(policy, costs, hosts, seconds) {
  const stage = new Stage(policy, costs, hosts);
  Object.assign(stage.bag(), { deadlineAt: stage.now + 1000 * seconds });
  return stage;
}

const bookingsOf = (stage) => stage.memory().timetable.bookings;

test.for(['mrc-ect', 'mct-lrc'])(
  '%s puts a backup after its primary, with another owner, and over backups of other hosts alone',
  (policy) => {
    const hosts = [{ ownerId: 7, cores: 2 }, { ownerId: 7 }, { benchmark: 2 }, {}];
    const stage = staged(policy, [5, 4, 4, 3, 2, 2, 1, 1, 1], hosts, 200);
    stage.ask(0, 1, 2, 3);
    const bookings = bookingsOf(stage);
    const ownerOf = ({ hostId }) => stage.host(hostId).ownerId;
    for (const { primary, backup } of bookings) {
      expect(ownerOf(backup)).not.toBe(ownerOf(primary));
      expect(backup.from).toBeGreaterThanOrEqual(primary.to + stage.rules.leaseMs);
      expect(backup.to).toBeLessThanOrEqual(stage.bag().deadlineAt);
    }
    const slots = bookings.flatMap(({ primary, backup }) => [
      primary,
      { ...backup, insures: primary.hostId },
    ]);
    const overlaps = slots.flatMap((a, i) =>
      slots
        .slice(0, i)
        .filter((b) => a.hostId === b.hostId && a.core === b.core && a.from < b.to && b.from < a.to)
        .map((b) => new Set([a.insures, b.insures, undefined]).size),
    );
    expect(new Set(overlaps)).toEqual(new Set([3]));
  },
);

test("a lost task goes to its backup's host, though another asks first", () => {
  const stage = staged('mct-lrc', units(1), speeds(3, 2, 1), 100);
  expect(stage.ask(0, 1, 2)).toEqual([[0], [], []]);
  stage.leave(0);
  expect(stage.ask(2, 1)).toEqual([[], [0], []]);
});

test('a primary that has fallen too far behind for a backup gets a copy', () => {
  const stage = staged('mrc-ect', units(1), speeds(1, 1), 60);
  expect(stage.ask(0, 1)).toEqual([[0], []]);
  stage.now += 10_000;
  stage.host(0).seenAt = stage.now;
  stage.report(0, 0.1);
  // Its progress has also made the bag's tasks look ten times as long.
  stage.bag().unitMs = 10_000;
  expect(stage.ask(1)).toEqual([[0], [0]]);
});
