import json

from tools.windows import licences


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def install(site, name, terms, files):
    info = f"{name}-1.0.dist-info"
    files = files | {f"{info}/METADATA": f"Name: {name}\nVersion: 1.0\n{terms}\n"}
    write(site, files | {f"{info}/RECORD": "".join(f"{file},,\n" for file in files)})


def test_every_part_is_listed_with_its_texts(tmp_path):
    site, target = tmp_path / "site", tmp_path / "licences"
    texts = {"a-1.0.dist-info/licenses/LICENSE": "mit", "a/COPYING": "lgpl", "a/license.py": ""}
    install(site, "a", "License-Expression: MIT", texts | {"a/notices.js": ""})
    install(site, "b", "Classifier: License :: OSI Approved :: BSD License", {})
    record = {"name": "python", "version": "3.12", "license": "Python-2.0"}
    record["extracted_package_dir"] = str(tmp_path)
    write(tmp_path, {"conda-meta/p.json": json.dumps(record), "info/licenses/LICENSE": "psf"})

    licences.write([*licences.of_conda(tmp_path), *licences.of_wheels(site)], target)

    made = {
        file.relative_to(target).as_posix(): file.read_text("utf-8") for file in target.glob("*/*")
    }
    assert "BSD License" in made.pop("b/about.txt")
    assert made == {"a/LICENSE": "mit", "a/COPYING": "lgpl", "python/LICENSE": "psf"}
    listed = (target / "README.txt").read_text("utf-8")
    assert listed.endswith("a 1.0: MIT\nb 1.0: BSD License\npython 3.12: Python-2.0\n")
