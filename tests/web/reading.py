"""Getting at what pages and downloads hold."""

import html
import io
import json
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


class Visit:
    """A page as its script drives it: one post for each edit or button."""

    def __init__(self, client, response):
        self.client = client
        self._arrive(response)

    def _arrive(self, response):
        assert response.status_code == 200, words(response.text)
        self.text = response.text
        self.address = re.search(r'<form id="desk"[^>]* action="([^"]+)"', self.text)[1]
        self.shown = json.loads(html.unescape(re.search(r'name="shown" value="([^"]*)"', self.text)[1]))
        return self

    def post(self, data):
        return self._arrive(self.client.post(self.address, data=data, follow_redirects=True))

    def set(self, name, value):
        return self.post({name: value})

    def do(self, action, **view):
        return self.post({"do": action} | {f"view.{name}": value for name, value in view.items()})

    def drop(self, control, *files):
        return self.post({f"drop.{control}": [(io.BytesIO(content), name) for name, content in files]})

    def reload(self):
        return self._arrive(self.client.get(self.address))

    def follow(self, label):
        address = re.search(rf'<a [^>]*href="([^"]+)"[^>]*(?:>{label}|aria-label="{label})', self.text)[1]
        return Visit(self.client, self.client.get(html.unescape(address), follow_redirects=True))

    def names(self, start):
        return [name for name in self.shown if name.startswith(start)]

    def beside(self, name):
        return problems_beside(self, name)

    @property
    def errors(self):
        return [words(each) for each in re.findall(r'class="problem (?:error|rule)">(.*?)</p>', self.text, re.DOTALL)]

    def download(self, suffix=".pdf", number=0, **view):
        data = {"do": f"download {suffix}"} | {f"view.{name}": value for name, value in view.items()}
        status = self.client.post(self.address, data=data, follow_redirects=True)
        while "data-working" in status.text:
            status = self.client.get(status.request.path)
        assert 'id="ready"' in status.text, words(status.text)
        return self.client.get(f"{status.request.path}/{number}").data

    def characters(self):
        return yaml.safe_load(self.download(".yaml"))["characters"]


def page_texts(pdf):
    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        return [page.get_textpage().get_text_range() for page in document]


def attached(pdf):
    [content] = next(iter(PdfReader(io.BytesIO(pdf)).attachments.values()))
    return yaml.safe_load(content)["characters"]
