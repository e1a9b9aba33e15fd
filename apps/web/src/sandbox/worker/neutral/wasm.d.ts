declare module '*libm.wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
