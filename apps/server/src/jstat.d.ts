declare module 'jstat' {
  const jStat: {
    studentt: { inv(chance: number, degrees: number): number };
    normal: { inv(chance: number, mean: number, deviation: number): number };
  };
  export default jStat;
}
