// Bundled into pkg/, so that the package needs no other.
export { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
export { BlobReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
export { glob } from "tinyglobby";
