"""An aiosmtpd relay that takes mail only after STARTTLS and a password. It prints its port, then each message."""

import asyncio
import json
import ssl
import sys

from aiosmtpd.smtp import SMTP, AuthResult


class Printer:
    async def handle_DATA(self, _server, session, envelope):
        mail = {"hello": session.host_name, "to": envelope.rcpt_tos, "text": envelope.content.decode()}
        print(json.dumps(mail), flush=True)
        return "250 OK"


def authenticate(_server, _session, _envelope, _mechanism, given):
    return AuthResult(success=(given.login, given.password) == (b"ledger", b"sesame"), handled=False)


async def serve(certificate, key, mechanism):
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)

    def session():
        return SMTP(
            Printer(),
            hostname="relay.example",
            tls_context=tls,
            require_starttls=True,
            auth_required=True,
            auth_exclude_mechanism={"PLAIN", "LOGIN"} - {mechanism},
            authenticator=authenticate,
        )

    server = await asyncio.get_running_loop().create_server(session, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


asyncio.run(serve(*sys.argv[1:]))
