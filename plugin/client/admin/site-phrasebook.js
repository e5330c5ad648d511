// The words of the console's section about the site.
import { translated } from "../base/words.js";

/** @param {import("../lang/catalogue.js").Translator} translator */
const siteWords = ({ _, _in }) => ({
  title: _in("a section of the console", "Site"),
  name: _("The club's name"),
  welcome: _("Welcome on the front page"),
  rules: _("House rules"),
  url: _("This site's address, for links in mail and on paper"),
  embed: _("Sites that may show our boards and lists, with blanks between their addresses"),
  closed: _("Only for members: let in no guests, and show no games or tournaments before signing in"),
  emptyHint: _("If you empty a field, the server's configuration file decides it again."),
  save: _("Save"),
  saved: _("The site has been changed."),

  logo: _("Logo"),
  picture: _("A picture, which is made small enough"),
  useLogo: _("Use as the logo"),
  removeLogo: _("Remove the logo"),
  noPicture: _("That cannot be used. Choose a PNG or JPEG picture, or an SVG of at most 32 KB."),

  embedding: _("Boards and lists on another site"),
  embedHint: _("Name that site above, and paste one of these into its page. Replace NAME."),
  embedRatings: _("Rating list"),
  embedEvent: _("A tournament's standings"),
  embedBoard: _("A player's current or latest game"),
});

export const text = translated(siteWords);
