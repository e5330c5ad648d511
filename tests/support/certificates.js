// Certificates for 127.0.0.1, and a server that uses one.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { launchServer } from "./launch.js";
import { BINARY, scratch } from "./server.js";

export const openssl = (...args) => execFileSync("openssl", args, { stdio: "pipe", encoding: "utf8" });

/** Gives the paths of a new certificate and its key. Without an `issuer` it signs itself. */
export function certify(folder, name, { issuer, kind = "ec" } = {}) {
  const [certificate, key] = ["crt", "key"].map((ending) => path.join(folder, `${name}.${ending}`));
  openssl(
    ...["req", "-x509", "-noenc", "-days", "2", "-subj", `/CN=${name}`, "-out", certificate, "-keyout", key],
    ...["-addext", "subjectAltName=IP:127.0.0.1", "-newkey", kind],
    ...(kind === "ec" ? ["-pkeyopt", "ec_paramgen_curve:P-256"] : []),
    ...(issuer ? ["-CA", issuer.certificate, "-CAkey", issuer.key] : []),
  );
  if (issuer) fs.appendFileSync(certificate, fs.readFileSync(issuer.certificate));
  return { certificate, key };
}

/** Writes a configuration that uses these files, and gives its path. */
export function configureTls(folder, { certificate, key, listen = "" }, more = "") {
  const file = path.join(folder, "tls.lua");
  fs.writeFileSync(
    file,
    `listen { ${listen} tls = { certificate = "${certificate}", key = "${key}" } } ${more}`,
  );
  return file;
}

export function startTlsServer(t, files, more) {
  const folder = scratch(t);
  return launchServer(t, [BINARY, "serve", "--data", folder, "--config", configureTls(folder, files, more)]);
}
