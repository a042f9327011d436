// What the build puts at the top of the service worker.
declare const RELEASE: string;
declare const FILES: Record<string, string>; // each with its hash
