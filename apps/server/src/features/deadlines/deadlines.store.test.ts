import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { result } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';

onBothDatabases((world) => {
  const verdictOf = async (bag) => (await world.status(bag)).feasibility.verdict;

  /** Tasks take 10 s, which the first one of each host shows. */
  async function round(hosts) {
    await world.pass(10_000);
    for (const host of hosts) await host.finish((lease) => result(lease, undefined, 10_000));
  }

  async function started(count, settings, hostCount = 3) {
    const bag = await world.submit(numbered(count), settings);
    const hosts = [];
    while (hosts.length < hostCount) hosts.push(await world.host());
    for (const host of hosts) await host.sync();
    return { bag, hosts };
  }

  test('the class picks the policy, and settings that cannot hold are refused', async () => {
    const made = async (settings) => world.status(await world.submit(numbered(1), settings));
    expect(await made({})).toMatchObject({ policy: 'wqr-psm', deadline: null, feasibility: null });
    expect(await made({ deadline: '1h30m' })).toMatchObject({
      policy: 'mrc-ect',
      deadline: '2030-01-01T01:30:00.000Z',
    });
    expect((await made({ deadline: 60, serviceClass: 'urgent' })).policy).toBe('mct-lrc');
    expect((await made({ deadline: 60, policy: 'rtsa' })).policy).toBe('rtsa');
    await expect(made({ serviceClass: 'urgent' })).rejects.toThrow(/400 .*with a deadline/);
    await expect(made({ deadline: 60, serviceClass: 'urgent', policy: 'wq' })).rejects.toThrow(
      /means the policy mct-lrc/,
    );
    await expect(made({ deadline: '2029-12-31T00:00Z' })).rejects.toThrow(/has passed/);
  });

  test("backups are passive, and a leaving host's tasks end in time on theirs", async () => {
    const { bag, hosts } = await started(12, { deadline: '2m' });
    expect((await world.status(bag)).notices).toEqual([
      { kind: 'deadline-unknown', message: expect.stringContaining('a task takes under 30s') },
    ]);
    await round(hosts);
    expect((await world.status(bag)).feasibility).toMatchObject({
      verdict: 'safe',
      admission: { admitted: 9, unprotected: 0, late: [] },
    });
    expect(hosts.map((host) => host.held.length)).toEqual([1, 1, 1]);

    const [leaving, ...staying] = hosts;
    const [lost] = leaving.indexes;
    await leaving.stop();
    await round(staying);
    expect(staying.flatMap((host) => host.indexes)).toContain(lost);
    for (let i = 0; i < 5; i++) await round(staying);
    expect(await verdictOf(bag)).toBe('met');
  });

  test('the verdict follows the hosts, and names the tasks that cannot be in time', async () => {
    const { bag, hosts } = await started(14, { deadline: '2m' });
    await round(hosts);
    expect(await verdictOf(bag)).toBe('safe');
    for (const host of hosts.splice(1)) await host.stop();
    const { feasibility, notices } = await world.status(bag);
    // One core has 110 s for 11 tasks, each booked for 11.2 s.
    expect(feasibility.admission).toMatchObject({ admitted: 0, unprotected: 9 });
    expect(notices[0].kind).toBe('deadline-infeasible');
    expect(notices[0].message).toContain(`(index ${feasibility.admission.late.join(', ')})`);
    await world.pass(111_000);
    expect(await verdictOf(bag)).toBe('missed');
  });

  test('an earlier bag of the same app gives a verdict at submit', async () => {
    const { hosts } = await started(2, {}, 2);
    await round(hosts);
    const submitted = async (rows, settings) => {
      const status = await world.status(await world.submit(rows, settings));
      await world.act(status.id, 'cancel');
      return status;
    };
    const long = await submitted([{ cost: 1 }, { cost: 50 }], { deadline: '5m' });
    expect(long.notices[0].message).toMatch(/not look feasible, going by .* bag \d+.*\(index 1\)/);
    // 1,000 tasks of 10 s on two cores take 83 minutes, and twice that if each needs two votes.
    for (const [deadline, verify, verdict] of [
      ['80m', 'none', 'infeasible'],
      ['90m', 'none', 'tight'],
      ['3h', 'none', 'safe'],
      ['90m', 'quorum:2', 'infeasible'],
      // Newcomers are checked until they are proven, which adds a few minutes.
      ['85m', 'adaptive', 'infeasible'],
    ]) {
      const { feasibility } = await submitted(numbered(1000), { deadline, verify });
      expect(feasibility, `${deadline} ${verify}`).toEqual({ verdict, admission: null });
    }
  });
});
