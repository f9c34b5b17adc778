import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { Transporter } from "nodemailer";
import type { Context } from "../site";
import { writeWholeFile } from "../storage/disk";
import type { Mail } from "./mail";
import { mailServers, type MailServer } from "./tables";

const timeouts = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

// Most commands, and the side processes, send nothing.
const loadMailer = () => import("nodemailer");

export async function readMailServer({ db }: Context): Promise<MailServer | undefined> {
  return (await db.select().from(mailServers))[0];
}

/** A server may quote what it was sent, and a failure is logged and shown to staff. */
function withoutPassword(error: Error, { username, password }: MailServer): Error {
  const encoded = [`\0${username}\0${password}`, password].map((text) =>
    Buffer.from(text).toString("base64"),
  );
  const secrets = password ? [...encoded, password] : [];
  const message = secrets.reduce((text, secret) => text.replaceAll(secret, "***"), error.message);
  const { code, command } = error as { code?: string; command?: string };
  return Object.assign(new Error(message), { code, command });
}

async function transportTo(server: MailServer | string, limits: typeof timeouts): Promise<Transporter> {
  const { createTransport } = await loadMailer();
  if (typeof server === "string") return createTransport({ url: server, ...limits });
  const { host, port, security, username, password } = server;
  return createTransport({
    host,
    port,
    secure: security === "tls",
    requireTLS: security === "starttls",
    ignoreTLS: security === "none",
    auth: username ? { user: username, pass: password } : undefined,
    ...limits,
  });
}

/** Connects and logs in, to the console's server or an `SMTP_URL`, and sends nothing. */
export async function verifyMailServer(server: MailServer | string): Promise<void> {
  const transport = await transportTo(server, timeouts);
  await transport
    .verify()
    .catch((error: Error) =>
      Promise.reject(typeof server === "string" ? error : withoutPassword(error, server)),
    );
}

/** Sends at once: by `SMTP_URL`, or else by the console's server, or else into the outbox folder. */
export async function sendMail(ctx: Context, mail: Mail, limits = timeouts): Promise<void> {
  const { config, now } = ctx;
  const { senderName: name, to, subject, text } = mail;
  const from = config.MAIL_FROM ?? { name, address: `no-reply@${new URL(config.PUBLIC_URL).hostname}` };
  const message = { from, to: { name: "", address: to }, subject, text };
  if (config.SMTP_URL) {
    const transport = await transportTo(config.SMTP_URL, limits);
    await transport.sendMail(message);
    return;
  }
  const server = await readMailServer(ctx);
  if (server) {
    const transport = await transportTo(server, limits);
    await transport
      .sendMail({ ...message, from: { name, address: server.sender } })
      .catch((error: Error) => Promise.reject(withoutPassword(error, server)));
    return;
  }
  const { createTransport } = await loadMailer();
  const written = await createTransport({ streamTransport: true, buffer: true }).sendMail(message);
  const file = `${now().toISOString().replaceAll(":", "-")}-${randomUUID().slice(0, 8)}.eml`;
  await writeWholeFile(join(config.DATA_DIR, "outbox", file), written.message as Buffer);
}
