raisedBy: blockchain, smart contract, nft, web3, solidity, dapp, defi, ethereum, dao
decisions:
  - topic: blockchain-chain
    text: Which blockchain is it for?
    options: [Ethereum, A layer 2 such as Base, Solana, A private chain]
    why: It sets the language and the fees.
    category: tech_stack
    settledBy: ethereum, solana, polygon, base, solidity
  - topic: blockchain-rules
    text: What should happen on the chain?
    options: [Issuing tokens, Minting and trading NFTs, Holding funds in escrow, Voting]
    why: Whatever is on the chain is public and permanent.
    category: scope
    settledBy: nft, token, escrow, vot*
  - topic: blockchain-wallet
    text: How do users connect?
    options: [With their own wallet, With a wallet that we hold for them]
    why: Holding keys makes you a custodian.
    settledBy: metamask, wallet
  - topic: blockchain-upgrades
    text: Must the contract be changeable after launch?
    options:
      - No, it is fixed
      - Yes, by an administrator
    why: A fixed contract cannot be patched.
    category: architecture
    settledBy: upgrad*, immutable
  - topic: blockchain-network
    text: Will it hold real value?
    options:
      - A test network first
      - The main network, after an audit
    recommended: A test network first
    why: Mistakes with real funds cannot be reversed.
    category: deployment
    settledBy: testnet, mainnet
