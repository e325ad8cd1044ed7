"""Copies a site's IndexedDB to plain values and back, without the site's own code.

Bytes become {"bytes": Base64}, and a Map becomes {"map": pairs}.
"""

_WAITING = """const result = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});"""

_DUMP = """
const plain = (_, value) => {
  if (value instanceof Uint8Array) return { bytes: btoa(String.fromCharCode(...value)) };
  return value instanceof Map ? { map: [...value] } : value;
};
const databases = [];
for (const { name, version } of await indexedDB.databases()) {
  const [database, stores] = [await result(indexedDB.open(name)), {}];
  for (const storeName of database.objectStoreNames) {
    const store = database.transaction(storeName).objectStore(storeName);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    stores[storeName] = Object.fromEntries(keys.map((key, n) => [key, values[n]]));
  }
  database.close();
  databases.push({ name, version, stores });
}
return JSON.parse(JSON.stringify(databases, plain));"""

_RESTORE = """
const revived = (_, value) => {
  if (value?.bytes !== undefined) return Uint8Array.from(atob(value.bytes), (c) => c.charCodeAt());
  return value?.map && !Array.isArray(value) ? new Map(value.map) : value;
};
for (const { name, version, stores } of JSON.parse(text, revived)) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const [storeName, entries] of Object.entries(stores)) {
      const store = request.result.createObjectStore(storeName);
      for (const [key, value] of Object.entries(entries)) store.put(value, key);
    }
  };
  (await result(request)).close();
}"""


def dump(tab):
    return tab.page.evaluate(f"async () => {{ {_WAITING} {_DUMP} }}")


def restore(tab, text):
    """Fill a storage that is still empty with a dump, which is given as JSON."""
    tab.page.evaluate(f"async (text) => {{ {_WAITING} {_RESTORE} }}", text)
