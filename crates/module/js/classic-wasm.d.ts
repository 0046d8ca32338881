/** The wasm of `src/bin/classic.rs`, gzipped and in base64. scripts/build-module writes the file. */
declare const packed: string;
export default packed;
