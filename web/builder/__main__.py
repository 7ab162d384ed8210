import json
import shutil

from mineswooper.frontends.web.tables import tables
from po.catalogue import page_messages
from web.builder.icons import write_icons
from web.builder.places import ROOT, SITE, WEB, WORK, run
from web.builder.runtime import write_runtime

if __name__ == "__main__":
    public = WORK / "public"
    shutil.rmtree(public, ignore_errors=True)
    public.mkdir(parents=True)
    runtime = write_runtime(public)
    write_icons(public)
    (WORK / "built.json").write_text(
        json.dumps({"runtime": runtime, "tables": tables(page_messages())})
    )
    run("node", "node_modules/vite/bin/vite.js", "build", folder=WEB)
    print(f"The site is in {SITE.relative_to(ROOT)}.")
