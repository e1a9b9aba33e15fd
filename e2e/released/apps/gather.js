export default (_, { parents }) =>
  Object.fromEntries(Object.entries(parents).map(([id, { mixed }]) => [id, mixed]));
