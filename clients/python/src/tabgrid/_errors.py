class TabgridError(Exception):
    """The base of this package's errors."""


class CannotSend(TabgridError, TypeError):
    """A function, or something that it uses, cannot travel to a host."""


class Refused(TabgridError):
    """The server would not do what was asked. The message is its own."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


class Unavailable(TabgridError, ConnectionError):
    """No server was found, or it has been away for too long."""


class TaskFailed(TabgridError):
    """A task failed, and not with an exception that is known on this machine."""


class Recalled(TabgridError):
    """A result that a future gave rested on a volunteer who has since been caught or banned."""


class RemoteTraceback(Exception):
    """The cause of an exception that a host raised. Its text is the host's traceback."""
