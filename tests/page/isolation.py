"""What a sandbox must not be able to do. It gives the names of those that worked."""

ATTEMPTS = """async (url) => {
    const attempts = {
        fetch: () => fetch(url, {mode: "no-cors"}),
        import: () => import(url + ".js"),
        request: () => { const x = new XMLHttpRequest(); x.open("GET", url, false); x.send(); },
        socket: () => new Promise((open, fail) =>
            Object.assign(new WebSocket(url.replace("http", "ws")), {onopen: open, onerror: fail})),
        caches: () => caches.keys(),
        database: () => indexedDB.open("x"),
        files: () => navigator.storage.getDirectory(),
    };
    const worked = [];
    for (const [name, attempt] of Object.entries(attempts)) {
        try { await attempt(); worked.push(name); } catch {}
    }
    return worked;
}"""
