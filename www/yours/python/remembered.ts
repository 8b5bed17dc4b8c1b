/** Works each result out once, for as long as its key lives. */
export function remembered<Key extends object, Result>(work: (key: Key) => Result): (key: Key) => Result {
  const known = new WeakMap<Key, Result>();
  return (key) => (known.has(key) ? known : known.set(key, work(key))).get(key) as Result;
}
