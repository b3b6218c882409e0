from contextlib import suppress
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import psutil
from django import forms
from django.conf import settings
from django.core.files import File
from django.utils.crypto import constant_time_compare, salted_hmac

from scorekeeper.families.forms import NewFamilyForm
from scorekeeper.models.tokens import new_token
from scorekeeper.transfer.limits import MAX_FILE_SIZE, MB

_SYNCED = ("Dropbox", "Google Drive", "OneDrive", "Library/Mobile Documents/com~apple~CloudDocs")
_MOUNTED_IN = ("/media/", "/run/media/", "/mnt/", "/Volumes/")


class AddFamilyForm(NewFamilyForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.pop("password", None)
        self.fields["name"].label = "Its name"


class FolderForm(forms.Form):
    folder = forms.CharField(
        label="Where the folder is",
        help_text="Its whole path, such as E:\\ or /Volumes/STICK.",
        max_length=1000,
        widget=forms.TextInput({"autocapitalize": "off", "spellcheck": "false"}),
    )

    def clean_folder(self) -> Path:
        # Windows puts quotes around a path that is copied.
        typed = self.cleaned_data["folder"].strip("\"'")
        try:
            folder = Path(f"{typed}/" if typed.endswith(":") else typed).expanduser()
            if not (folder.is_absolute() and folder.is_dir()):
                raise forms.ValidationError("There is no such folder on this computer.")
            if folder.resolve().is_relative_to(settings.DATA_DIR.resolve()):
                raise forms.ValidationError("That is the site's own folder. Choose another.")
            TemporaryFile(dir=folder).close()
        except (OSError, RuntimeError) as error:
            why = getattr(error, "strerror", None) or error
            raise forms.ValidationError(f"That folder can't be used: {why}.") from None
        return folder


class RestoreFileForm(forms.Form):
    file = forms.FileField(label="Choose an export or a backup", widget=forms.FileInput)
    password = forms.CharField(label="House password", strip=False, widget=forms.PasswordInput)
    nonce = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(
        self, *args: Any, largest: int = MAX_FILE_SIZE, asks_password: bool = False
    ) -> None:
        super().__init__(*args)
        self._largest, file = largest, self.fields["file"]
        file.help_text = f"Its name ends in .json or .sqlite3. The most is {largest // MB:,} MB."
        file.widget.attrs["data-largest"] = largest
        self.initial["nonce"] = new_token()
        if not asks_password:
            del self.fields["password"]

    @cached_property
    def key(self) -> str:
        return key_of(self.data.get("nonce", ""))

    def clean_file(self) -> "File[bytes]":
        upload: File[bytes] = self.cleaned_data["file"]
        if upload.size > self._largest:
            raise forms.ValidationError("That file is too big to send here.")
        return upload

    def clean_password(self) -> str:
        if not constant_time_compare(self.cleaned_data["password"], settings.HOUSE_PASSWORD):
            raise forms.ValidationError("That is not the house password.")
        return ""


def key_of(nonce: str) -> str:
    """Returns a secret that is the same when a form is sent again, and so finds what it did."""
    return salted_hmac("restore", nonce or new_token(), algorithm="sha256").hexdigest()[:32]


def likely_folders() -> list[str]:
    """Lists the memory sticks and the synced folders that this computer seems to have."""
    found = [
        disk.mountpoint
        for disk in psutil.disk_partitions()
        if "removable" in disk.opts or disk.mountpoint.startswith(_MOUNTED_IN)
    ]
    with suppress(OSError, RuntimeError):
        found += [str(Path.home() / name) for name in _SYNCED if (Path.home() / name).is_dir()]
    return found
