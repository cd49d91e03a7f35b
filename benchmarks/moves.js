// Moves every control in one cell of the open notebook, and gives each move's milliseconds:
// from the event in the browser until the new picture is decoded and a frame is due.
async index => {
    const panel = jupyterapp.shell.currentWidget, cell = panel.content.widgets[index];
    const kernel = panel.sessionContext.session.kernel;
    const pause = ms => new Promise(done => setTimeout(done, ms));
    const fire = (node, type) => node.dispatchEvent(new Event(type, {bubbles: true}));
    const press = (node, key) => node.dispatchEvent(new KeyboardEvent("keydown", {key}));

    // Each list of moves ends where it began, except that a slider ends one step from its start.
    const movesOf = node => {
        if (node.matches("select")) {
            const n = node.length, start = node.selectedIndex;
            return [...Array(n > 1 ? n : 0).keys()].map(i => () => {
                node.selectedIndex = (start + i + 1) % n;
                fire(node, "change");
            });
        }
        if (node.matches("[type=checkbox]")) return [() => node.click(), () => node.click()];
        if (node.matches(".noUi-handle")) {
            const [now, low] = ["now", "min"].map(name => +node.getAttribute(`aria-value${name}`));
            const keys = now > low ? ["Home", "End", "Home"] : ["End", "Home"];
            return [...keys, "ArrowRight"].map(key => () => press(node, key));
        }
        return [`${node.value} 球队`, node.value].map(text => () => {
            node.value = text;
            fire(node, "input");
            fire(node, "change");
        });
    };

    cell.node.scrollIntoView();
    const times = [];
    const controls = "select, input[type=checkbox], input[type=text], .noUi-handle";
    for (const node of cell.outputArea.node.querySelectorAll(controls)) {
        for (const move of node.offsetParent ? movesOf(node) : []) {
            do { await pause(20); } while (kernel.status != "idle");
            let drawn;
            const changed = new Promise(done => {
                drawn = outputs => outputs.get(1).data["text/plain"] != "Working…" && done(true);
            });
            cell.model.outputs.changed.connect(drawn);
            const start = performance.now();
            move();
            const quiet = async () => {  // some controls wait for a button, and draw nothing
                do { await pause(500); } while (kernel.status != "idle");
            };
            if (await Promise.race([changed, quiet()])) {
                await pause(0);
                await Promise.all([...cell.node.querySelectorAll("img")].map(p => p.decode()));
                await new Promise(requestAnimationFrame);
                times.push(performance.now() - start);
            }
            cell.model.outputs.changed.disconnect(drawn);
        }
    }
    return times;
}
