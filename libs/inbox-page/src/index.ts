// tools/bundle/page.mjs compiles main.tsx and styles/index.css, and fills these in.
export declare const script: string;
export declare const style: string;
