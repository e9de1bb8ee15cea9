"""Getting at what pages and downloads hold."""

import html
import io
import re

import pypdfium2
import yaml
from pypdf import PdfReader

from sheetgen.render.pdf.raster import PDFIUM_LOCK

BISCUIT = b"""game: cat
name: Biscuit
stats: {claws: strong, coat: good, face: best, fangs: good, legs: strong, tail: strong}
reputations: {Rat Catcher: 3, High Jumper: 2, Lap Warmer: 2}
"""


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def problems_beside(response, field):
    return words(re.search(rf'id="problems-{re.escape(field)}".*?>(.*?)</div>', response.text, re.DOTALL)[1])


def finish(client, page, fields):
    """The status page of a download, once it has ended."""
    status = client.post(f"{page}/download", data=fields, follow_redirects=True)
    while "data-working" in status.text:
        status = client.get(status.request.path)
    return status


def download(client, page, fields, number=0):
    status = finish(client, page, fields)
    file = client.get(f"{status.request.path}/{number}")
    assert file.status_code == 200, words(status.text)
    return file.data


def characters(client, page, fields):
    return yaml.safe_load(download(client, page, {**fields, "format": ".yaml"}))["characters"]


def upload(client, page, *files, to="upload", fields=()):
    sent = [(io.BytesIO(content), name) for name, content in files]
    return client.post(f"{page}/upload", data={f"{to}_file": sent, **dict(fields)}, follow_redirects=True)


def page_texts(pdf):
    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        return [page.get_textpage().get_text_range() for page in document]


def attached(pdf):
    [content] = next(iter(PdfReader(io.BytesIO(pdf)).attachments.values()))
    return yaml.safe_load(content)["characters"]
