declare module '*.py?raw' {
  const source: string;
  export default source;
}

declare module '*.R?raw' {
  const source: string;
  export default source;
}
