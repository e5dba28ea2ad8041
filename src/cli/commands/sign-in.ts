import { existsSync } from "node:fs";
import { Command } from "commander";
import { createSignInCode } from "../../campaign/seats/sign-in.js";
import { localUrl, signInLink } from "../../server/addresses.js";
import { adminTokenOf, replaceTokenFile, tokenFileOf } from "../admin-token.js";
import { asAdmin } from "../admin.js";
import { CommandError } from "../errors.js";
import { readSettings, settingOption } from "../settings.js";

export const signInCommand = new Command("sign-in")
  .description("print a link that signs the admin in once, within 30 minutes")
  .addOption(settingOption("--host <address>", "HOST", "the server's address"))
  .addOption(settingOption("--port <number>", "PORT", "the server's port"))
  .action(async () => {
    const settings = readSettings();
    const { code } = await asAdmin(async (session) => {
      const { read } = await adminTokenOf(settings);
      return createSignInCode({ ...session, adminToken: read }, {});
    });
    console.log(signInLink(localUrl({ address: settings.host, port: settings.port }), code));
  });

export const rotateAdminTokenCommand = new Command("rotate-admin-token")
  .description("replace the generated admin token, and sign the admin's devices out")
  .action(async () => {
    const settings = readSettings();
    if (settings.adminToken !== null) {
      throw new CommandError(
        "The admin token comes from ADMIN_TOKEN. Change that, and start the server again.",
      );
    }
    const file = tokenFileOf(settings);
    if (!existsSync(file))
      throw new CommandError(`There is no admin token at ${file}. Set DATA_DIR.`);
    await replaceTokenFile(file);
    console.log(`The new admin token is in ${file}. \`forgebook sign-in\` prints a link.`);
  });
