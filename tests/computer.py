"""Whoever runs a real server, using This computer over plain HTTP."""

import html
import re
import urllib.request
from http.cookiejar import CookieJar

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart


class Host:
    """A browser that follows redirects. `url` and `page` are those of its last reply."""

    def __init__(self, port, link=None):
        self.site = f"http://127.0.0.1:{port}"
        direct = urllib.request.ProxyHandler({})
        self.opener = urllib.request.build_opener(
            direct, urllib.request.HTTPCookieProcessor(CookieJar())
        )
        if link:
            self.go("/computer/open/")
            self.submit(link=link)

    def go(self, path, body=None):
        """Returns the words of the page that it ends on, after waiting out a restore."""
        request = urllib.request.Request(self.site + path, body)
        request.add_header("Content-Type", MULTIPART_CONTENT)
        with self.opener.open(request, timeout=120) as reply:
            self.url, self.content = reply.url.removeprefix(self.site), reply.read()
            self.page = self.content.decode(errors="replace")
            if reply.headers["Refresh"]:
                return self.go(self.url)
        return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", self.page)).split())

    def form(self):
        return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', self.page))

    def submit(self, path=None, file=None, **fields):
        """Posts the page's hidden fields, with these."""
        sent = self.form() | fields | ({"file": SimpleUploadedFile("a", file)} if file else {})
        return self.go(path or self.url, encode_multipart(BOUNDARY, sent))

    def press(self, action, **fields):
        self.go("/computer/")
        return self.submit(f"/computer/{action}/", **fields)

    def choose_backup(self, occasion):
        """Opens the page that asks about the newest backup of a kind."""
        self.go("/computer/restore/")
        return self.go(re.search(rf'href="([^"]*file={occasion}[^"]*)"', self.page)[1])

    def send_file(self, content, path="/computer/restore/"):
        self.go(path)
        return self.submit(file=content)
