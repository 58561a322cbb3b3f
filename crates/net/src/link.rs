//! A server's address, a room's code, and the link that is made of both.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr};

use http::Uri;
use platform::random_number;
use serde::{Deserialize, Serialize};

/// Beside the site, wherever that is.
pub(crate) const SOCKET_PATH: &str = "room";
/// No two can be mistaken for each other.
const CODE_LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: usize = 12;
const BY_WAY_OF_A_SITE: &str = "#join=";

/// Sixty random bits. It is safe as a file's name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RoomCode(String);

impl RoomCode {
    pub fn random() -> Self {
        let bits = random_number();
        let letter = |place: usize| char::from(CODE_LETTERS[(bits >> (5 * place)) as usize % 32]);
        Self((0..CODE_LENGTH).map(letter).collect())
    }

    /// As it is copied by hand, or from the end of a sentence.
    fn typed(text: &str) -> Option<Self> {
        let meant = |letter: char| match letter.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        let letters = text.chars().filter(|it| it.is_alphanumeric()).map(meant);
        letters.collect::<String>().try_into().ok()
    }
}

impl TryFrom<String> for RoomCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_sound =
            text.len() == CODE_LENGTH && text.bytes().all(|it| CODE_LETTERS.contains(&it));
        is_sound.then_some(Self(text)).ok_or("not a room's code")
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ServerAddress {
    is_secure: bool,
    /// With any port that is not the usual one.
    host: String,
    /// It ends with a slash.
    path: String,
}

impl ServerAddress {
    /// Without a scheme, one with a port or a numbered host is taken to be at home, and so plain.
    pub fn typed(text: &str) -> Option<Self> {
        let address = text.trim().trim_start_matches(['<', '"', '(']).split('#').next()?;
        let (scheme, rest) = address.split_once("://").unwrap_or(("", address));
        let uri: Uri = format!("http://{rest}").parse().ok()?;
        let (name, port) = (uri.host()?.to_lowercase(), uri.port_u16());
        let with_port = port.map_or(name.clone(), |port| format!("{name}:{port}"));
        if name.is_empty() || !uri.authority()?.as_str().eq_ignore_ascii_case(&with_port) {
            return None;
        }
        let is_numbered = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
        let is_secure = match &*scheme.to_lowercase() {
            "https" | "wss" => true,
            "http" | "ws" => false,
            "" => !(port.is_some() || is_numbered || name == "localhost"),
            _ => return None,
        };
        let host = if port == Some(if is_secure { 443 } else { 80 }) { name } else { with_port };
        let folder = uri.path().trim_end_matches("/index.html").trim_end_matches('/');
        Some(Self { is_secure, host, path: format!("{folder}/") })
    }

    pub(crate) fn at_home(address: Ipv4Addr, port: u16) -> Self {
        Self { is_secure: false, host: format!("{address}:{port}"), path: "/".to_owned() }
    }

    /// Whether only its own network can reach it.
    pub fn is_at_home(&self) -> bool {
        let name = self.host.split(':').next().and_then(|it| it.parse::<Ipv4Addr>().ok());
        name.is_some_and(|it| it.is_private() || it.is_loopback() || it.is_link_local())
    }

    /// As a browser names a page that came from here.
    pub fn origin(&self) -> String {
        format!("{}://{}", if self.is_secure { "https" } else { "http" }, self.host)
    }

    pub fn socket(&self) -> String {
        let Self { is_secure, host, path } = self;
        format!("{}://{host}{path}{SOCKET_PATH}", if *is_secure { "wss" } else { "ws" })
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.origin(), self.path)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoomLink {
    pub server: ServerAddress,
    pub code: RoomCode,
}

impl RoomLink {
    /// It may also follow `#join=`, in a link to a site that has no rooms of its own.
    pub fn typed(text: &str) -> Option<Self> {
        let link = text.split_once(BY_WAY_OF_A_SITE).map_or(text, |(_, link)| link);
        // An app that passes a link on may spell its second `#` out.
        let (server, code) = link.split_once('#').or_else(|| link.split_once("%23"))?;
        Some(Self { server: ServerAddress::typed(server)?, code: RoomCode::typed(code)? })
    }

    /// For the browser game at `site` to open.
    pub fn at_site(&self, site: &str) -> String {
        match ServerAddress::typed(site).is_none_or(|site| site == self.server) {
            true => self.to_string(),
            false => format!("{site}{BY_WAY_OF_A_SITE}{self}"),
        }
    }
}

/// After the `#`, the code reaches no proxy's log.
impl fmt::Display for RoomLink {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}#{}", self.server, self.code)
    }
}
