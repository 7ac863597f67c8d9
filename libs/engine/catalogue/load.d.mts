declare const catalogue: unknown;
export default catalogue;
