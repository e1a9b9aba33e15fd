import type { Sql, TransactionSql } from 'postgres';

/** Unlike `select set_config(...)`, these leave a transaction free to choose its isolation level. */
export function preambleOf(settings: Record<string, string>): string {
  return Object.entries(settings)
    .map(([name, value]) => `set local ${name} = '${value}'`)
    .join(';');
}

/**
 * The part of a client that drizzle uses, for a pooler such as PgBouncer. A pooler keeps a setting only
 * to the end of a transaction, so each transaction begins with `settings`, and a lone statement gets
 * a transaction of its own.
 */
export function withLocalSettings(client: Sql, settings: Record<string, string>): Sql {
  const preamble = preambleOf(settings);

  function begin(work: (tx: TransactionSql) => unknown): Promise<unknown> {
    return client.begin(async (tx) => {
      await tx.unsafe(preamble);
      return work(tx);
    });
  }

  function unsafe(...query: Parameters<Sql['unsafe']>): PromiseLike<unknown> & { values: unknown } {
    return {
      // biome-ignore lint/suspicious/noThenProperty: like the driver's, a query runs when it is awaited.
      then: (resolve, reject) => begin((tx) => tx.unsafe(...query)).then(resolve, reject),
      values: () => begin((tx) => tx.unsafe(...query).values()),
    };
  }

  return { options: client.options, begin, unsafe } as unknown as Sql;
}
