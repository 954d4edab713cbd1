import { createContext, type ReactNode, useContext, useState } from "react";
import { required } from "../../ui/required";
import { MusicDrag } from "./adapters/musicDrag";

const MusicDragContext = createContext<MusicDrag | undefined>(undefined);

/** Music can be dragged from anywhere within it to anywhere else. */
export function MusicDragProvider({ children }: { children: ReactNode }): JSX.Element {
  const [drag] = useState(() => new MusicDrag());
  return <MusicDragContext.Provider value={drag}>{children}</MusicDragContext.Provider>;
}

export function useMusicDrag(): MusicDrag {
  return required(useContext(MusicDragContext));
}
