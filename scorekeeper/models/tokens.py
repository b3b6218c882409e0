"""The secrets in invitations."""

import secrets

# Nothing that looks like something else: no 0/O/Q, 1/I/L, 2/Z, 5/S, 6/G, 8/B or U/V.
CODE_LETTERS = "ACDEFHJKMNPRTUWXY3479"
CODE_LENGTH = 8


def new_token() -> str:
    """128 random bits."""
    return secrets.token_hex(16)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def spaced_code(code: str) -> str:
    """Writes a code in two halves, as pages show it."""
    return f"{code[: CODE_LENGTH // 2]} {code[CODE_LENGTH // 2 :]}"
