import { linkOfRoom, type RoomAddress } from "../../rooms/address.ts";
import { fullLink, ROOM_LINK } from "../../ui/links.ts";

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export function roomLink(code: string): string {
  return `${ROOM_LINK}/${code}`;
}

export function projectorLink(code: string): string {
  return `${roomLink(code)}/screen`;
}

export function addressOf(code: string): RoomAddress {
  return { page: fullLink(""), code };
}

/**
 * The links by which other machines can open a room: none, if the page is open on the server's own
 * machine and the server has told of no `addresses`.
 */
export function sharedLinks(address: RoomAddress, addresses: readonly string[] = []): string[] {
  const isLocal = LOOPBACK.test(new URL(address.page).hostname);
  return (isLocal ? addresses : [address.page])
    .map((page) => linkOfRoom({ ...address, page: new URL(page).href }));
}
